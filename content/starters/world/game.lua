-- The way through: down the shore's hole for the cloak, up through the cellar,
-- along the pier for the boots, back to the shore for the key, and up the tower.

local SOUP_PRICE <const> = 3
local STARS_PRICE <const> = 8
local ANGRY_HEALTH <const> = 8   -- the boss's second phase starts here

-- Globals are saved, and any `if` in game.toml or a map can read them.
has_cloak = false
has_boots = false
gate_open = false
fighting = false   -- shuts the lamp room's hatch; that map's on_start clears it
lamp_lit = false

-- Abilities

function take_cloak()
  has_cloak = true
  sound("life")
  say("The storm cloak!\n\nSelect dashes, in the air too.")
end

function take_boots()
  has_boots = true
  sound("life")
  say("The cloud boots!\n\nPress A in the air to jump again.")
end

-- A character whose lines change

function talk_to_keeper()
  if has_boots then
    say("Fine boots! They can reach my key,\n\nand the door high up in the hall.")
  elseif has_cloak then
    say("My cloak! Now you can try the pier:\n\njump, then dash, to find the wreck.")
  else
    say("A crab has made a shell of my lamp!\n\nHe is up the tower and ships are due.")
    say("My cloak blew down the hole. Find it!")
  end
end

-- A shop

-- Takes the price and gives true, if the hero has that much.
local function pay(price)
  if hero.coins < price then
    say("Come back with more pearls.")
    return false
  end
  hero.coins = hero.coins - price
  sound("life")
  return true
end

function trade()
  local choice = ask("What will it be?",
    "Fish soup: " .. SOUP_PRICE, "Ten starfish: " .. STARS_PRICE, "Nothing")
  if choice == 1 and pay(SOUP_PRICE) then
    hero.health = 99   -- stops at full health
  elseif choice == 2 and pay(STARS_PRICE) then
    hero.ammo = hero.ammo + 10
    say("Hold Down and press B to throw.")
  end
end

-- A switch. The cellar's layer `gate` is there only while `not gate_open`.

function ring_bell()
  sound("unlock")
  if not gate_open then shake(20) end
  gate_open = true
  animate("ringing")
  wait(40)
  animate("idle")
end

-- The boss

local function wake()
  while hero.x < 40 do wait() end   -- until the hero is clear of the hatch
  fighting = true
  music("boss")
  health_bar()
  shake(30)
end

-- The first phase: a bubble, then a few steps toward the hero.
local function blow_bubble()
  animate("threat")
  wait(40)
  fire_at_hero()
  animate("idle")
  wait(40)
  walk(self.faces_left and -24 or 24)
end

-- The second phase: a leap to run under, and a spray where it lands.
local function leap()
  local is_left = self.faces_left
  animate("threat")
  wait(30)
  animate("angry")
  jump()
  repeat
    move(is_left and -1.25 or 1.25, 0)
    wait()
  until self.grounded
  shake(12)
  fire(-1, -3, 0.125)
  fire(1, -3, 0.125)
  wait(50)
end

-- on_frame starts again when it ends, so one run of this is one attack.
function fight()
  if not fighting then wake() end
  self.faces_left = hero.x < self.x
  if self.health > ANGRY_HEALTH then blow_bubble() else leap() end
  wait(20)
end

function light_lamp()
  hero.health = 99   -- so that a last bubble cannot spoil the ending
  stop_music()
  shake(40, 4)
  wait(60)
  lamp_lit = true
  sound("exit")
  wait(90)
  say("The light is back! Sail home, ships.")
  ending()
end
