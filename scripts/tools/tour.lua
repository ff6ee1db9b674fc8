-- For `check`: goes through the menus, buttons and editor's hooks that mods have added or edits have changed. Private.

local Catalog = require 'engine.catalog'
local PlayState = require 'playstate'
local Player = require 'tools.player'
local boosters = require 'engine.boosters'
local expect = require 'engine.checks.expect'
local fresh = require 'editor.model.fresh'
local isUnedited = require 'engine.checks.isunedited'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local statistics = require 'saves.statistics'

local MOST_ITEMS, SECONDS = 24, 0.2

---Opens what an entry leads to, and tries each item there, each time in a new game.
---@param options? StartOptions
---@param use fun(game: Game)
local function try(options, use)
  for index = 1, MOST_ITEMS do
    Timer.__clearUnkept()
    storage.__startEmpty()
    local player = Player(options)
    use(player.game)
    player:wait(SECONDS)
    local dialog = player.game:topDialog()
    local item = dialog and dialog:layOut(player.game)[index]
    if not item then
      return
    elseif not item.isDimmed then
      item.activate(player.game)
      player:wait(SECONDS)
    end
  end
end

---@param entry MenuEntry
---@return fun(game: Game)
local function activating(entry)
  return function(game)
    if not entry.isShown or entry.isShown(game) then
      entry.activate(game)
    end
  end
end

---Uses a booster on the first tile that it allows, if it needs one.
---@param game Game
---@param booster Booster
local function useBooster(game, booster)
  local play = assert(game:currentPlay())
  if booster.followsLoss then
    play:addMoves(-(play.stage and play.stage.moves or 0))
    play:finish('lost')
  end
  for _, tile in ipairs(play.board:tilesIn()) do
    local target = booster.needsTile and tile or nil
    if boosters.allows(play, booster, target) then
      play:perform(boosters.ACTION, Catalog.idOf(booster), target)
      return
    end
  end
end

---@param options StartOptions
local function tryInPlay(options)
  for _, booster in
    ipairs(registry.modes:get(options.mode or '').hasBoosters and registry.boosters.list or {})
  do
    if not isUnedited(booster.use) then
      local player = Player(options)
      useBooster(player.game, booster)
      player:finishMove()
      player:wait(SECONDS)
    end
  end
  for _, entry in ipairs(registry.buttons.list) do
    if not isUnedited(entry.activate) then
      try(options, function(game)
        local play = assert(game:currentPlay())
        if
          (not entry.isShown or entry.isShown(play)) and (not entry.isReady or entry.isReady(play))
        then
          entry.activate(game, play)
        end
      end)
    end
  end
  for _, entry in ipairs(registry.menuItems.list) do
    if not isUnedited(entry.activate) and (entry.menu or 'title') ~= 'title' then
      try(options, activating(entry))
    end
  end
end

---Calls the hooks that only the editor would.
local function tryEditorHooks()
  for _, feature in ipairs(registry.features.list) do
    if feature.choices then
      expect.table(feature.choices(), feature.choices, 'a list')
    end
  end
  for _, entry in ipairs(registry.goals.list) do
    if type(entry.choices) == 'function' then
      expect.table(entry.choices(registry.levels.list[1] or fresh.blank()), entry.choices, 'a list')
    end
  end
  for number, level in ipairs(registry.levels.list) do
    for _, goal in ipairs(level.goals) do
      local find = (registry.goals.entries[goal.type] or {}).cellsLeft
      if type(find) == 'function' and not isUnedited(find) then
        levelGoals.cellsLeft(PlayState { mode = 'levels', level = number, seed = 1 })
      end
    end
  end
end

---@param onlyMode? string
return function(onlyMode)
  try(nil, function() end)
  tryEditorHooks()
  -- Only the page of badges would read them all.
  statistics.all()
  statistics.badges()
  for _, entry in ipairs(registry.menuItems.list) do
    if not isUnedited(entry.activate) and entry.menu ~= 'pause' and entry.menu ~= 'result' then
      try(nil, activating(entry))
    end
  end
  for _, mode in ipairs(registry.modes.list) do
    if mode.name == (onlyMode or mode.name) then
      tryInPlay { mode = mode.name, level = mode.makeLevel and 1, seed = 1 }
    end
  end
end
