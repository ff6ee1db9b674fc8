-- The music behind each screen.

local music = {}

---Paths of sound files: under a mode's name, or 'play' for every mode, or 'menu'.
---@type table<string, string>
music.tracks = {}

---From 0 to 1.
music.volume = 0.6

---@type string?, Source?
local playing, source

---The path of what should be heard now, if anything should.
---@param play? PlayState Nil on a menu.
---@return string?
function music.choose(play)
  if play then
    return music.tracks[play.mode.name] or music.tracks.play
  end
  return music.tracks.menu
end

---@param play? PlayState
function music.update(play)
  local wanted = music.choose(play) or nil
  if wanted ~= playing then
    if source then
      source:stop()
    end
    playing, source = wanted, wanted and audio.newSource(wanted)
    if source then
      source:setLooping(true)
      source:play()
    end
  end
  if source then
    source:setVolume(music.volume)
  end
end

return music
