-- The music behind each screen. One track fades into the next, and goes on later from where it was.

local chapters = require 'engine.levels.chapters'
local modeScenery = require 'view.modescenery'

local music = {}

---Paths of sound files. A game looks under the `music` of its mode's scenery, then its mode's name, then
---its chapter's `music`, and then 'play'.
---@type table<string, string>
music.tracks = {
  menu = 'assets/music/menu.ogg',
  play = 'assets/music/levels.ogg',
  voyage = 'assets/music/voyage.ogg',
  zen = 'assets/music/zen.ogg',
  timed = 'assets/music/timed.ogg',
  ending = 'assets/music/ending.ogg',
}

---From 0 to 1.
music.volume = 1

local FADE_SECONDS = 1.2

---By path.
---@type table<string, { source: Source, share: number }>
local started = {}

local isFirstUpdate = true

---The path of what should be heard now, if anything should.
---@param play? PlayState Nil on a menu.
---@return string?
function music.choose(play)
  if not play then
    return music.tracks.menu
  end
  local chapter = chapters.ofPlay(play)
  return music.tracks[modeScenery.of(play).music]
    or music.tracks[play.mode.name]
    or music.tracks[chapter and chapter.music]
    or music.tracks.play
end

---A mod may play a tune of its own, and two would clash.
---@param wanted string
---@return boolean
local function isDrownedOut(wanted)
  local isOurs = { [wanted] = true }
  for _, path in pairs(music.tracks) do
    isOurs[path] = true
  end
  for _, path in ipairs(audio.__tunes()) do
    if not started[path] and not isOurs[path] then
      return true
    end
  end
  return false
end

---@param dt number
---@param play? PlayState
---@param track? string The key of one that a screen asks for.
function music.update(dt, play, track)
  local wanted = music.tracks[track] or music.choose(play)
  wanted = wanted and not isDrownedOut(wanted) and wanted or nil
  if wanted and not started[wanted] then
    -- After a reload it is already playing, and must not dip.
    started[wanted] = { source = audio.newSource(wanted), share = isFirstUpdate and 1 or 0 }
    started[wanted].source:setLooping(true)
  end
  isFirstUpdate = false
  for path, playing in pairs(started) do
    local step = (path == wanted and dt or -dt) / FADE_SECONDS
    playing.share = math.max(0, math.min(1, playing.share + step))
    -- Along this curve, two tracks together keep one loudness.
    playing.source:setVolume(music.volume * math.sin(playing.share * math.pi / 2))
    if playing.share > 0 then
      playing.source:play()
    else
      playing.source:pause()
    end
  end
end

return music
