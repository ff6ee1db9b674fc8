-- What the host asks of the game in order to reload and rewind it. The host knows no rule, so
-- each answer that needs one is here. Private: mods should not rely on this file.

local PlayScreen = require 'screens.play'
local bounds = require 'engine.checks.bounds'
local continuing = require 'tools.continuing'
local dealer = require 'engine.dealer'
local doubts = require 'tools.doubts'
local form = require 'saves.form'
local invariants = require 'tools.invariants'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local modes = require 'engine.checks.modes'
local moves = require 'engine.search.moves'
local packs = require 'engine.levels.packs'
local progress = require 'saves.progress'
local random = require 'engine.move.random'
local recording = require 'engine.move.recording'
local registry = require 'registry'
local savedGame = require 'saves.game'
local seating = require 'engine.seating'
local settings = require 'saves.settings'
local skin = require 'tools.skin'
local spelling = require 'tools.spelling'
local tables = require 'engine.tables'

-- The hooks for replays and the workbench are in a file of their own.
local hooks = tables.fieldsOf(require 'tools.replayhooks')

---@param game Game
---@return PlayScreen?
local function playScreenOf(game)
  return game:currentPlay() and game.screen --[[@as PlayScreen]]
end

---Asked once the mods have loaded.
---@return string?
function hooks.rulesProblem()
  return bounds.problem() or modes.problem() or skin.problem()
end

---What looks like a mistake in the scripts, though they run.
hooks.warnings = doubts.all

---Says why there is no such mode or level, if there is none.
---@param mode? string
---@param level? integer
---@param levelName? string Counts in place of `level`.
---@return string?
function hooks.optionProblem(mode, level, levelName)
  local entry = registry.modes.entries[mode]
  if mode and not entry then
    return registry.modes:unknown(mode)
  elseif level and not levels.areNumbered(entry) then
    return ("the mode '%s' has no levels to choose from"):format(mode)
  elseif levelName then
    local problem, list = levels.nameProblem(levelName, entry), levels.listOf(entry)
    local meant = problem and list and spelling.nearest(levelName, list.entries)
    return meant and ("%s: did you mean '%s'?"):format(problem, meant) or problem
  end
  return level and levels.numberProblem(level, entry)
end

---The names of a mode's levels, in order.
---@param mode string
---@return string[]
function hooks.levelNames(mode)
  local catalog = levels.listOf(registry.modes:get(mode))
  return catalog and catalog:names() or {}
end

---For a mode that makes its levels: the number of one, or with no name of that which it offers now.
---@param mode? string
---@param name? string
---@return integer?
function hooks.madeLevel(mode, name)
  local entry = registry.modes.entries[mode]
  if made.isBy(entry) then
    return name and made.numberOf(entry, name) or not name and made.next(entry) or nil
  end
end

---How the editor's level files are laid out. A mod's own fields go in place of the star.
---@return table
function hooks.levelForm()
  return {
    order = [[title intro lesson open hard moves movesWithoutSpecials seconds colors goals stars slide
      buried * legend layout]],
    innerOrder = [[type color variety layers holds cover coverLayers count x y width height swap makes
      hits lit * floor floorLayers]],
    mostOnALine = { goals = 1, buried = 1, legend = 2 },
  }
end

---A checkpoint holds the generator, so that must be the one of the game on screen.
---@param game Game
function hooks.beforeCapture(game)
  local play = game:currentPlay()
  if play then
    random.use(play)
  end
end

---@param game Game
function hooks.afterRestore(game)
  local play = game:currentPlay()
  if play then
    random.assume(play)
    -- No tween outlasts a restore, and an edit may have moved the cells.
    seating.seat(play.board)
  end
  settings.applyAll()
end

---False while a move is in progress, since its closures can't be carried in a checkpoint.
---@param game Game
---@return boolean
function hooks.isAtRest(game)
  local play = game:currentPlay()
  return not play or play:isAtRest()
end

---What `Game:start` needs to begin the current game again.
---@param game Game
---@return StartOptions
function hooks.restartOptions(game)
  local play, screen = game:currentPlay(), game.screen
  if screen and screen.__startOptions then
    return screen:__startOptions()
  elseif not play then
    return {}
  end
  local mode, level = game:sameAgain()
  local name = levels.nameIn(play)
  local levelName = name and not levels.nameProblem(name, play.mode) and name or nil
  return { mode = mode, level = level, levelName = levelName, seed = play.seed }
end

---Names the board that the rules would deal now.
---@param game Game
---@return string?
function hooks.shape(game)
  local play = game:currentPlay()
  return play and not play.result and modes.shape(play) or nil
end

---A game stays on its level when an edit gives that another number.
---@param play PlayState
local function followLevel(play)
  local list = levels.listOf(play.mode)
  play.level = list and list:numberOf(levels.nameIn(play) or '') or play.level
end

---Deals a board that fits the rules.
---@param game Game
function hooks.redeal(game)
  local screen = assert(playScreenOf(game))
  local play = screen.play
  followLevel(play)
  -- A game that was continued under an edit still has the board from before it.
  if screen.keeper.dealtAs == modes.shape(play) then
    return
  end
  play.mode.redeal(play)
  play.board, play.highlightedTile = dealer.dealFor(play), nil
  play:moveCursorTo(play.boardHighlightX, play.boardHighlightY)
  screen.keeper:noteDeal(play)
end

---@param game Game
function hooks.settle(game)
  local play = game:currentPlay()
  if play then
    followLevel(play)
  end
  if play and not play.result then
    play:settle(true)
  end
end

---Asked of the old scripts, at rest, before new ones take over.
---@param game Game
function hooks.save(game)
  local screen = playScreenOf(game)
  if screen then
    screen:save()
  end
end

---Plain data that is equal for two games unless something that counts has changed.
---@param game Game
---@return table
function hooks.standing(game)
  local play = game:currentPlay()
  local standing = play and form.of(play) or {}
  standing.cursor, standing.result = nil, play and play.result
  return standing
end

---Reads a game from its save again, if no move has been made since it was continued.
---@param game Game
---@return boolean hasReopened
function hooks.reopen(game)
  local old = playScreenOf(game)
  if not old or not old.keeper:isAsContinued(old.play) then
    return false
  end
  Timer.__clearUnkept()
  local screen = PlayScreen.fromSave(old.play.mode.name)
  game.screen, game.dialogs = screen or old, old.play.result and {} or game.dialogs
  return screen ~= nil
end

---What the host compares, with a mod and without, to try its claim that it leaves the rules alone.
---@return string[][]
function hooks.portrait()
  return require 'tools.portrait'()
end

---For the trial of an update.
---@param game Game
function hooks.beginAnyGame(game)
  local last = registry.modes.list[1]
  for _, mode in ipairs(registry.modes.list) do
    -- The window would have to wait for a level to be made.
    last = made.isBy(mode) and last or mode
  end
  game:begin(last.name)
end

---The modes of the saved games that a trial should play. During play, that game is enough.
---@param game Game
---@return string[]
function hooks.savedGames(game)
  local names = {}
  for _, saved in ipairs(game:currentPlay() and {} or savedGame.summaries()) do
    names[#names + 1] = not saved.problem and saved.mode or nil
  end
  return names
end

---@param game Game
---@param mode string
function hooks.continue(game, mode)
  game:continue(mode)
end

---Makes a recorded move again, unless an edit has made it illegal or taken its action away.
---@param game Game
---@param action string
---@param cells integer[][]
---@param details? table
---@return boolean wasMade
function hooks.replay(game, action, cells, details)
  local play, entry = game:currentPlay(), registry.actions.entries[action]
  if not play or not entry then
    return false
  end
  local move, count = recording.read(play.board, action, cells, details)
  if
    not move
    or moves.isInMode(play.mode, action) and not moves.judgingOf(entry).mayTry(play, move)
  then
    return false
  end
  play:perform(action, unpack(move, 1, count))
  return true
end

---The move that a trial makes.
---@param game Game
function hooks.makeAnyMove(game)
  local play = game:currentPlay()
  local move = play and play.canInput and moves.random(play)
  if play and move then
    play:perform(move.action, unpack(move))
  end
end

---Says what is wrong with the game at rest, if anything is.
---@param game Game
---@return string?
function hooks.damage(game)
  local play = game:currentPlay()
  local isSaved = play and not assert(playScreenOf(game)).keeper.savesNothing
  return play and (invariants.damageToGame(play) or isSaved and continuing.problemWith(play) or nil)
end

---For `check`: the fields that Continue would not give back. The game is not played on after this.
---@param game Game
---@return string[]
function hooks.unsavedFields(game)
  local play = game:currentPlay()
  return play and continuing.unsavedFields(play) or {}
end

---@param game Game
function hooks.markRewound(game)
  local play = game:currentPlay()
  if play then
    play.rewound = true
  end
end

---Lets the save follow when F6, F7 or an undo brings an earlier game back.
---@param game Game
---@param tookBackAMove boolean False for a restart, a new deal, or a refused move.
function hooks.followRewind(game, tookBackAMove)
  local screen = playScreenOf(game)
  if screen and (tookBackAMove or not screen.play.result) then
    screen.keeper:noteReturn(screen.play, tookBackAMove)
  end
end

---The tile under the pointer, for the workbench.
---@param game Game
---@return Tile?
function hooks.inspect(game)
  return game:tileUnderPointer()
end

---Says what came of a request of `__mods`, after which the game may have started again.
---@param game Game
---@param name? string
---@param words? string
---@param isProblem? boolean
---@param isNew? boolean The mod has just been installed. If it is a pack, the map shows it.
function hooks.showMods(game, name, words, isProblem, isNew)
  local start = not isProblem and packs.startOf(registry.levels.list, name)
  if start then
    progress.favour(name)
  end
  if start and isNew and registry.modes.entries.levels then
    game:showMap('levels', start)
    local map = game.screen --[[@as MapScreen]]
    map.news = words
    return
  end
  if getmetatable(game:topDialog()) == registry.screens:get('install') then
    game:close()
  end
  if getmetatable(game:topDialog()) ~= registry.screens:get('mods') then
    game:open('mods')
  end
  local screen = game:topDialog() --[[@as ModsScreen]]
  -- The player was on this screen already, so its opening animation is skipped.
  screen.elapsed = screen.elapsed + 1
  if screen.tell then
    screen:tell(name, words, isProblem)
  end
end

---Goes to a game of the shelf that has just been switched on.
---@param game Game
---@param modName string
function hooks.showGame(game, modName)
  require('screens.games').enter(game, modName)
end

---Says what came of saving or moving a level, or of describing or packing a mod.
---@param game Game
---@param words string
---@param isProblem boolean
---@param savedName? string
function hooks.tellEditor(game, words, isProblem, savedName)
  local screen = game.screen --[[@as Editor]]
  if screen.tell then
    screen:tell(words, isProblem, savedName)
  end
end

return hooks
