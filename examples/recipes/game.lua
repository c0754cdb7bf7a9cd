-- The scripts that docs/recipes.md takes apart.

gate_open = false

gems = 0
chest_open = false

function open_chest()
  if chest_open then return end
  chest_open = true
  gems = gems + 5
  sound("key")
  wait(10)
  say("You found 5 gems!")
end

met_owl = false

function talk_to_owl()
  if yeti_beaten then
    say("Hoo! The way is free.")
  elseif met_owl then
    say("The lever opens the gate.")
  else
    met_owl = true
    say("Hoo! A yeti guards the pass.")
    pan_camera(336, 72)
    wait(45)
    unlock_camera()
  end
end

local prices <const> = {2, 3}

function trade()
  local choice = ask("You have " .. gems .. " gems.",
    "Heal: " .. prices[1], "A life: " .. prices[2], "Nothing")
  if choice == 3 then return end
  if gems < prices[choice] then
    say("That is not enough.")
    return
  end
  gems = gems - prices[choice]
  if choice == 1 then
    hero.health = 99
  else
    hero.lives = hero.lives + 1
  end
  sound("life")
end

function fight()
  health_bar()
  self.faces_left = hero.x < self.x
  wait(60)
  if self.health > 4 then
    fire_at_hero()
  else
    local dx = self.faces_left and -1 or 1
    fire(dx, -3, 0.125)
    jump()
    repeat
      move(dx, 0)
      wait(1)
    until self.grounded
    shake(12)
  end
end

yeti_beaten = false

function yeti_falls()
  yeti_beaten = true
  save()
  unlock_camera()
  wait(30)
  say("The pass is open.")
end
