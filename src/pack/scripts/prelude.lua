-- The calls that are themselves written in Lua. A game holds only those that it uses.

---Gives a number without its sign.
---@param n integer
---@return integer
function abs(n)
  if n < 0 then return -n end
  return n
end

---Gives the lesser of two numbers.
---@param a integer
---@param b integer
---@return integer
function min(a, b)
  if a < b then return a end
  return b
end

---Gives the greater of two numbers.
---@param a integer
---@param b integer
---@return integer
function max(a, b)
  if a > b then return a end
  return b
end

---Has `self` walk to the right, or to the left if the pixels are negative, and waits until it has arrived or met a wall.
---@param pixels integer
function walk(pixels)
  local step = pixels < 0 and -1 or 1
  _animate_walk()
  for _ = 1, abs(pixels) do
    wait(1)
    if not move(step, 0) then break end
  end
  _animate_idle()
end

---Has `self` walk down, or up if the pixels are negative, and waits until it has arrived or met a wall.
---@param pixels integer
function walk_down(pixels)
  local step = pixels < 0 and -1 or 1
  if pixels < 0 then _animate_walk_up() else _animate_walk_down() end
  for _ = 1, abs(pixels) do
    wait(1)
    if not move(0, step) then break end
  end
  _animate_idle()
end

---Has the hero walk to the right, or to the left if the pixels are negative, and waits until the hero has arrived or is stuck.
---@param pixels integer
function walk_hero(pixels)
  local was_locked = _controls_are_locked()
  local start, stuck = hero.x, 0
  _hold(pixels < 0 and 32 or 16)
  while abs(hero.x - start) < abs(pixels) and stuck < 30 do
    local x = hero.x
    wait(1)
    stuck = hero.x == x and stuck + 1 or 0
  end
  _hold(0)
  _stop_hero()
  if not was_locked then unlock_controls() end
end

---Has a hero who is seen from above walk down, or up if the pixels are negative, and waits until the hero has arrived or is stuck.
---@param pixels integer
function walk_hero_down(pixels)
  local was_locked = _controls_are_locked()
  local start, stuck = hero.y, 0
  _hold(pixels < 0 and 64 or 128)
  while abs(hero.y - start) < abs(pixels) and stuck < 30 do
    local y = hero.y
    wait(1)
    stuck = hero.y == y and stuck + 1 or 0
  end
  _hold(0)
  if not was_locked then unlock_controls() end
end

---Moves the camera until a pixel of the map is at the screen's centre, and waits for that. The hero is frozen until the camera comes back.
---@param x integer
---@param y integer
function pan_camera(x, y)
  _pan_to(x, y)
  while _camera_is_moving() do wait(1) end
end

---Has the camera follow the hero again, and waits until it is back from a pan.
function unlock_camera()
  _unlock_camera()
  while _camera_is_moving() do wait(1) end
end

---Fires the shot of `self` at the hero, at the shot's `speed`.
function fire_at_hero()
  local dx, dy = _centre_dx(), _centre_dy()
  local across, down = abs(dx), abs(dy)
  -- This is the distance, to within 7%.
  local length = max(across, down) + min(across, down) * 3 // 8
  if length == 0 then
    fire()
    return
  end
  local speed = _shot_speed()
  across = (across * speed + length // 2) // length
  down = (down * speed + length // 2) // length
  _throw(dx < 0 and -across or across, dy < 0 and -down or down)
end
