-- Loads the game. The host makes one Game, then calls its `update` and `draw` each frame.

local PlayState = require 'playstate'

require 'content'

gSounds = { error = audio.newSource('assets/sounds/error.wav') }

---@class StartOptions
---@field mode? string Goes straight to a board of this mode.
---@field level? integer
---@field seed? integer

---@class Game
local Game = Class {}

function Game:init() end

---@param options StartOptions
function Game:start(options)
  self.play = options.mode and PlayState(options --[[@as PlayOptions]])
end

---@return PlayState?
function Game:currentPlay()
  return self.play
end

---@return Tile?
function Game:tileUnderPointer() end

---@param dt number
function Game:update(dt)
  Timer.update(dt)
  if self.play then
    self.play:update(dt)
  end
end

function Game:draw() end

function Game:quit() end

return Game
