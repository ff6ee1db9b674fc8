local events = require 'events'
local modes = require 'engine.checks.modes'
local progress = require 'saves.progress'
local rewards = require 'saves.rewards'
local savedGame = require 'saves.game'
local scoreTable = require 'saves.scoretable'
local slots = require 'saves.slots'

---Saves one game. Only a move lets it take the place of another game, or of a later state of itself
---that another window has saved. What that window saved is then kept as a spare.
---@class Keeper
---@field dealtAs? string The mode's `shape` when the board was dealt.
---@field isPlayed? boolean A move has been made on this board.
---@field sparesSave? boolean At the last try, the save was left as it was.
---@field savesNothing? boolean Its game need not be one that a save can hold.
---@field scoreKey? string That of the game's row in its mode's table of scores.
---@field account Account
---@field private hasMoved? boolean A move has been made since the last save.
---@field private isContinued? boolean It was opened from the save, and has had no move since.
---@field private moves? number What `play.movesMade` was at the last look.
---@field private position? string Of the save, when this game last read or wrote it.
---@field private seen? string Of the save, as the player knew it when they began or continued.
---@overload fun(): Keeper
local Keeper = Class {}

---A move may cost none, and a mod may clear tiles with no move at all.
---@type table<PlayState, boolean>
local hasPlayed = setmetatable({}, { __mode = 'k' })

for _, event in ipairs { 'moved', 'wave' } do
  events.__onSeen(event, function(play)
    hasPlayed[play] = true
  end)
end

---@param play PlayState
function Keeper:noteDeal(play)
  self.dealtAs, self.moves = modes.shape(play), play.movesMade
  self.isPlayed, self.hasMoved, self.isContinued, self.position = false, false, false, nil
  self.sparesSave, self.account = not self:mayReplaceSave(play), rewards.open()
  self.seen = (savedGame.glance(play.mode.name) or {}).position
end

---@param play PlayState
---@param saved SavedGame
function Keeper:noteContinue(play, saved)
  self.dealtAs, self.moves = saved.dealtAs, play.movesMade
  self.isPlayed, self.isContinued, self.position = saved.isPlayed, true, saved.position
  self.seen, self.scoreKey = saved.position, scoreTable.keyOf(play)
  self.account = rewards.open(saved.gameId)
end

function Keeper:noteMove()
  self.isPlayed, self.hasMoved, self.isContinued = true, true, false
end

---An earlier state is back. That counts as a move only where the save would not follow it otherwise,
---so a game that an edit has misread can still be read again.
---@param play PlayState
---@param tookBackAMove boolean
function Keeper:noteReturn(play, tookBackAMove)
  if tookBackAMove or self.isPlayed and not self:mayReplaceSave(play) then
    self:noteMove()
  end
end

---@private
---@param play PlayState
function Keeper:lookForMove(play)
  if hasPlayed[play] or play.movesMade ~= self.moves then
    self:noteMove()
  end
  hasPlayed[play], self.moves = nil, play.movesMade
end

---@param play PlayState
---@return boolean?
function Keeper:isAsContinued(play)
  self:lookForMove(play)
  return self.isContinued
end

---@private
---@param play PlayState
---@return boolean
function Keeper:mayReplaceSave(play)
  local saved = not self.hasMoved and savedGame.glance(play.mode.name)
  if not saved or not saved.isPlayed then
    return true
  end
  -- A board that is stuck before any move is the rules' doing, and they may be put right.
  return saved.position == self.position and play.result ~= 'stuck'
end

---@param play PlayState At rest.
---@return Badge[]? earned
function Keeper:save(play)
  self:lookForMove(play)
  -- First, while the mode's best score is still that of an earlier game.
  self.scoreKey = scoreTable.record(play, self.scoreKey)
  rewards.noteStars(play, self.account)
  progress.record(play)
  local earned = rewards.record(play, self.account, self.hasMoved)
  self.sparesSave = not self:mayReplaceSave(play)
  if self.sparesSave then
    return earned
  end
  local saved = savedGame.glance(play.mode.name)
  if
    saved
    and saved.isPlayed
    and saved.window ~= storage.__window()
    and saved.position ~= self.seen
  then
    slots.makeRoom(play.mode.name, saved.window)
  end
  if play.result then
    savedGame.remove(play.mode.name)
  else
    local gameId = play.__boosters and self.account.gameId
    self.position = savedGame.write(play, self.isPlayed, self.dealtAs, gameId).position
  end
  self.hasMoved = false
  return earned
end

return Keeper
