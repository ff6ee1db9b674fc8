---@meta

---Sound. With no sound device, every call works and nothing is heard.
---@class audio
audio = {}

---@class Source
local Source = {}

---Goes on after a pause, or else plays from the start. Plays of one source overlap, unless it loops.
---A loop plays on through reloads and rewinds.
function Source:play() end

function Source:pause() end

---False once it has ended, and while it is paused.
---@return boolean
function Source:isPlaying() end

---Stops every play of this source.
function Source:stop() end

---@param volume number From 0 to 1.
function Source:setVolume(volume) end

---@return number
function Source:getVolume() end

---Sets the speed of later plays, and of a running loop. 2 is an octave up.
---@param pitch number From 0.1 to 10.
function Source:setPitch(pitch) end

---@return number
function Source:getPitch() end

---@param looping boolean
function Source:setLooping(looping) end

---@return boolean
function Source:isLooping() end

---Loads a WAV, Ogg Vorbis, MP3 or FLAC file from the game's or a mod's folder.
---@param path string
---@param kind? 'static'|'stream' Not needed: a long sound is always streamed.
---@return Source
function audio.newSource(path, kind) end

---Private. Makes a source again, after a reload.
---@param path string
---@param volume number
---@param pitch number
---@param looping boolean
---@return Source
function audio.__newSource(path, volume, pitch, looping) end

---Sets the volume of everything.
---@param volume number From 0 to 1.
function audio.setVolume(volume) end

---Sets the volume of what loops or is streamed, or that of all else.
---@param group 'music'|'effects'
---@param volume number From 0 to 1.
function audio.setGroupVolume(group, volume) end

---Private. The path of each loop of four seconds or more that is playing.
---@return string[]
function audio.__tunes() end

---@return number
function audio.getVolume() end
