---@meta

---Sound. With no sound device, every call works and nothing is heard.
---@class audio
audio = {}

---@class Source
local Source = {}

---Plays from the start. Plays of one source overlap, unless it loops.
function Source:play() end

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

---Loads a WAV or Ogg Vorbis file from the game's or a mod's folder.
---@param path string
---@return Source
function audio.newSource(path) end

---Sets the volume of everything.
---@param volume number From 0 to 1.
function audio.setVolume(volume) end

---@return number
function audio.getVolume() end
