-- The yard's gate is a tile layer that is there while any burrow is still open.
burrows = 4

-- Each of the yard's spawners calls this once all that it sent have been defeated.
function close_burrow()
  burrows = burrows - 1
  if burrows == 0 then
    say("The yard is quiet, and the gate swings open.")
  end
end
