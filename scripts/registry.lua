-- Everything that plugs into the game is one entry in one of these catalogs. The built-in entries
-- are in content/, and a mod adds its own with the same call:
--
--   registry.varieties:register('shiny', { ... })

local Catalog = require 'engine.catalog'
local loadProblem = require 'engine.checks.loadproblem'

---What varieties, covers and floors have in common.
---@class Piece
---@field name? string Set by `register`.
---@field title? string
---@field noun? string Its name within a sentence, such as 'bomb'. The default is its title in lower case.
---@field help? string One line for the how-to-play screen, and for the tip of one that is pointed at.
---@field symbols? string Its characters in a layout. The second means two layers, and so on.
---@field image? string|string[] A path, or one for each number of layers.
---@field sound? string The key in `gSounds` to play when it fires or breaks or, if it is fixed and unbreakable, when a blast reaches it.
---@field mostLayers? integer How many a legend's table may give it. The default is 5.

---A picture of a match, such as `{ '..v.', 'oo.o' }`: 'o' is a gem, one of '<>^v' the gem that moves, and '.' any other.
---@class Pattern
---@field color? string Such as 'green'.
---@field [integer] string

---A kind of tile. Its image is drawn over the gem, or in its place if it has no colour.
---@class Variety: Piece
---@field describeGoal? fun(count: integer): string The goal of firing so many, such as 'Fire 3 bombs'.
---@field colorless? boolean It has no colour, so it matches nothing.
---@field fixed? boolean It neither swaps nor falls.
---@field unbreakable? boolean Blasts leave it alone.
---@field breaksBeside? boolean A match next to it hits it.
---@field canHold? boolean A legend may give it `holds`: a piece that shows on it, and that it leaves behind when it breaks.
---@field spans? integer With `fixed`, it is a block of so many cells each way, and is hit as one.
---@field points? number The default is `rules.pointsPerTile`.
---@field blast? fun(board: Board, tile: Tile, clearing: Clearing): Tile[] Makes it a special.
---@field pacing? { charge: number?, perCell: number? } In `rules.blastTime`s: the wait before it fires, and the time that its blast takes to cross a cell.
---@field family? string What combos call it. The default is its name.
---@field pattern? Pattern The how-to-play screen shows it.
---@field madeBy? fun(cluster: Cluster): boolean Whether these matches make one.
---@field rank? number Where a cluster could make several specials, the highest rank wins.
---@field leaves? fun(board: Board, tile: Tile): boolean Whether it leaves the board by itself now.
---@field exitSide? { x: integer, y: integer } One step toward the side by which a moonstone leaves.
---@field draw? fun(tile: Tile) Draws it in a cell from 0, 0 to 32, 32, in place of the image.

---Something that holds a gem in place, and takes a hit for it.
---@class Cover: Piece

---Something under the gems, which loses a layer each time that a tile is cleared on it.
---@class Floor: Piece
---@field imageOver? string Drawn over a crate, or any other fixed variety that would hide the floor.
---@field tint? Color It is drawn in this colour, and not as its square picture, on a board with a `cellShape`.
---@field lasting? boolean It loses none.
---@field spreadsTo? fun(clearing: Clearing): Tile[] The tiles onto whose cells a wave spreads it. It must only look.

---@alias Spot { x: integer, y: integer } A column and a row.

---A cell that has a feature.
---@class Place
---@field x integer
---@field y integer
---@field value any

---Something that a cell does, such as a wall or a belt. Its name is a field of a legend's tables, and
---`value` is what that field holds.
---@class Feature
---@field name? string
---@field title? string
---@field noun? string Its name within a sentence, such as 'belt'. The default is its title in lower case.
---@field help? string One line for the how-to-play screen, and for the tip of one that is pointed at.
---@field __isUnlisted? boolean Levels place it in some other way.
---@field example? any A value, to draw beside that line.
---@field choices? fun(): any[] The values that the editor offers. The default is the example, or else true.
---@field combines? boolean Its value is text, such as 'right top', and the editor adds each choice to those that a cell has.
---@field withChoice? fun(value: any, choice: any): any The value once the editor has painted a choice over it. The default is the choice.
---@field withoutChoice? fun(value: any, choice: any): any The value once the editor has taken that choice off. The default is nil.
---@field image? string Shown there in place of the example. With no hook to draw it, it lies under the gem.
---@field sound? string The key in `gSounds` to play when it acts.
---@field problem? fun(value: any): string? What is wrong with a value.
---@field prepare? fun(board: Board, places: Place[], level: Level): string?, Spot? Called before the deal. May return what is wrong, and where.
---@field doubt? fun(board: Board, places: Place[]): string?, Spot? What looks like a mistake in a level, and where. The board has no gems.
---@field blocks? fun(value: any, side: string): any Whether it is a wall on the side 'up', 'down', 'left' or 'right'.
---@field falls? fun(value: any): string? The way that the cell's tile falls.
---@field outlet? fun(value: any): any What falls out of the cell comes in at the one whose `inlet` gives the same.
---@field inlet? fun(value: any): any
---@field letsOut? fun(value: any): any Whether the cell counts for `flow.isExit`, wherever it is. What would leave there never falls past it.
---@field brings? fun(value: any): string|table[]|nil A variety that comes in here, or a list such as `{ { color = 'red' }, { variety = 'bomb' } }`. New tiles do, if nothing else feeds the cell.
---@field onNewTile? fun(value: any, tile: Tile, census: table<string, integer>, board: Board): any May change a new tile that comes to or through the cell, and then returns true. The census counts each variety on the board.
---@field afterWave? fun(board: Board, places: Place[], clearing: Clearing) Called when a wave has cleared, before anything falls.
---@field afterMove? fun(play: PlayState, places: Place[]): TimerHandle? Works like a listener for 'moveEnd', and follows those.
---@field drawUnder? fun(value: any, board: Board, x: integer, y: integer) Draws in a cell from 0, 0 to 32, 32, under the floor and the gem.
---@field drawOnFloor? fun(value: any, board: Board, x: integer, y: integer) The same, between the two.
---@field drawOver? fun(value: any, board: Board, x: integer, y: integer) The same, over the gems.

---What a swap of two tiles does, match or no match. The last one registered that fits is used.
---@class Combo
---@field name? string
---@field first string A family, 'special' for any special, or 'gem' for any tile with a colour.
---@field second string
---@field title? string For the how-to-play screen. The default is such as 'Line + bomb'.
---@field help? string
---@field fire fun(clearing: Clearing, center: Tile, first: Tile, second: Tile)

---A goal as a level states it, such as `{ type = 'collect', color = 'red', count = 20 }`.
---@class LevelGoal
---@field type string
---@field count? integer
---@field color? string
---@field variety? string
---@field [string] any

---@class Goal
---@field name? string
---@field total fun(goal: LevelGoal, level: Level): number How much the level asks for.
---@field left fun(goal: LevelGoal, play: PlayState): number How much is still to do.
---@field describe fun(goal: LevelGoal, level: Level, left?: integer): string Its card gives `left` once some is done, so that the words can count down.
---@field image fun(goal: LevelGoal): string
---@field problem? fun(goal: LevelGoal, level: Level): string? Why the level can't give it.
---@field choices? fun(level: Level): table[] The forms that the editor offers, such as `{ { color = 'red', count = 25 } }`.
---@field cellsLeft? fun(goal: LevelGoal, play: PlayState): Spot[] Where it is still to be met, for the editor's heat map.
---@field worth? fun(goal: LevelGoal, play: PlayState, clearing: Clearing): number For bots: about 1 for each gem's worth of progress.
---@field gathers? fun(goal: LevelGoal, play: PlayState, clearing: Clearing): Tile[] The tiles of a wave that count, one each. They fly to the goal's card.
---@field gain? fun(goal: LevelGoal, play: PlayState, clearing: Clearing): number For hints and bots: how much of `left` a wave is sure to do. The default is the number of its `gathers`.

---@class Relic
---@field x integer
---@field y integer
---@field width? integer The default is 1.
---@field height? integer

---What a level shows as it opens. With neither `swap` nor `hits`, any move will do.
---@class Lesson
---@field swap? integer[] A planted move: a column and a row, and those that it goes to.
---@field makes? string The one special that this swap must make.
---@field hits? string Characters of the layout. The move hits one of their cells.
---@field lit? string Characters of the layout, whose cells are dimmed less.

---@class Level
---@field name? string
---@field title string
---@field intro? string A line that explains what is new here.
---@field lesson? Lesson
---@field moves? integer It needs this limit, or `seconds`, or both.
---@field movesWithoutSpecials? integer A higher limit, for when `rules.specials` is off.
---@field seconds? number
---@field colors? integer The default is `rules.colors`.
---@field layout string[]
---@field legend? Legend What its own characters stand for, such as `{ z = 'Ix', e = { empty = true } }`.
---@field slide? boolean Fixed tiles stop a fall, and gems slide round them.
---@field buried? Relic[]
---@field goals LevelGoal[]
---@field stars? number[] The scores for two and three stars. Winning gives one.
---@field open? boolean The map lets the player in without a win on the level before.
---@field hard? boolean The map marks it so.

---What a mode's `makeLevel` gives. It must be plain data.
---@class MadeLevel: Level
---@field seed? integer That of each game that a player begins on it.
---@field titleParts? string[] The adjective and the noun of its title, which are translated one by one.
---@field introParts? string[] The same for the two sentences of its intro.

---The look of the night. Each part that is left out is as in the first chapter.
---@class Sky
---@field backdrop? string Stretched over the whole window.
---@field land? string|false Along the bottom, 16 wide to 3 high.
---@field orb? string|false The moon, or what stands in its place.
---@field glow? Color|false Round the orb.
---@field clouds? Color|false

---A run of levels with a sky and a page of the map. It goes on to the next chapter, or to the end of its
---mod's levels.
---@class Chapter
---@field name? string
---@field title string
---@field first string The name of its first level.
---@field sky? Sky
---@field music? string A key of `tracks` in view.music.
---@field path? number[][] Where its levels lie on the map: `{ x, y }` for each, from 0 to 1.
---@field links? integer[][] Pairs of those places, for more lines that complete the figure.
---@field ending? string Shown when its last level is won.

---A figure beside the board.
---@class Gauge
---@field label string
---@field value string|number
---@field share? number From 0 to 1, to draw a bar.
---@field urgent? boolean
---@field icon? string
---@field color? Color Of the bar, or else of the value.
---@field moveLimit? integer If it counts down a limit of moves, which `check` then holds the game to.
---@field __seconds? number

---What the screens, the records and the bots are told of a game.
---@class PlaySummary
---@field label? string Such as 'Level 3'.
---@field title? string The default is the mode's.
---@field intro? string A note beside the board.
---@field level? Level Its goals and stars are shown, and bots play for them.
---@field record? string The name under which a win earns stars. Without one, the mode keeps a best score.
---@field movesLeft? number

---What the player is told when the game is over.
---@class ResultSummary
---@field heading? string
---@field detail? string A line under the score.
---@field image? string
---@field cheer? string Called out over the board after a win.

---What is round a game, where its mode chooses that.
---@class Scenery
---@field sky? Sky
---@field music? string A key of `tracks` in view.music.
---@field title? string A banner shows it whenever it changes.
---@field subtitle? string

---A way to play. Only the title is needed: what is left out works as in Zen.
---@class Mode
---@field name? string
---@field title string It is shown through `tr`. Saves note it, so give it in English, with `tr.mark`.
---@field help? string
---@field guide? { title: string, help: string|(fun(): string), image: string? }[] Its rules, for a page of the how-to-play screen. Each needs a title and a help.
---@field basedOn? string What is left out works as in this mode, and not as in Zen.
---@field actions? string[] The kinds of move that it has. The default is `{ 'swap' }`.
---@field matches? boolean With false, runs of three may stand, and clear nothing.
---@field specials? boolean Whether matches make special gems. The default is `rules.specials`.
---@field boardClass? any What its boards are made from, such as `Class { __includes = Board }`.
---@field opponent? fun(play: PlayState): Move? Asked at each rest after a move. Nil hands the board to the player.
---@field worth? fun(play: PlayState, clearing: Clearing): number For bots: what a wave is worth here, in gems.
---@field canWin? boolean It has an end, so `sim` and the workbench play to that and show the win rate.
---@field hasClock? boolean It changes between moves, so it is saved every two seconds. The default is whether it has an `update`.
---@field hasLevels? boolean It is played on a list of levels: `levels`, or else `registry.levels`.
---@field levels? LevelCatalog|false Its own list, from `registry.newLevels()`.
---@field pickLevel? fun(play: PlayState): Level For a mode based on 'levels': gives a level that is in no list.
---@field makeLevel? fun(number: integer, try: TryLevel): MadeLevel For a mode based on 'levels': makes the level of a number, on another thread.
---@field nameOfLevel? fun(number: integer): string? Of a made level, or nil if there is none. The default is its number.
---@field numberOfLevel? fun(name: string): integer? The same the other way.
---@field nextLevel? fun(): integer The made level to play if none is asked for. The default is 1.
---@field mapScreen? string The screen on which its levels are chosen. Its `init` gets the mode's name and any level.
---@field start? fun(play: PlayState) Sets the mode's own fields, before the deal.
---@field deal? fun(play: PlayState): Board
---@field shape? fun(play: PlayState): string Names the board that `deal` gives. An edit that changes it deals anew.
---@field redeal? fun(play: PlayState) Called before an edit deals anew.
---@field update? fun(play: PlayState, dt: number)
---@field wave? fun(play: PlayState, clearing: Clearing) Called for each scored wave.
---@field atRest? fun(play: PlayState) Called when the board comes to rest. May call `play:finish`.
---@field gauges? fun(play: PlayState): Gauge[]
---@field describePlay? fun(play: PlayState): PlaySummary
---@field describeResult? fun(play: PlayState): ResultSummary
---@field scenery? fun(play: PlayState): Scenery? Its sky and its music, in place of any chapter's.
---@field hasBoosters? boolean The player may use boosters in it. A mode that is based on it does not get this.
---@field hasScoreTable? boolean Its ten best scores are kept, and shown after each game.

---What a gesture shows of a move that is not yet made. No tile or cell changes.
---@class Preview
---@field places? table<Tile, Spot> Where tiles are drawn meanwhile: a column and a row, whole or not.
---@field lifted? Tile One that is held: it is drawn large, over all others.
---@field wrapsBy? Spot The tiles of `places` show again so many columns and rows back, as a line that wraps round does.
---@field lit? Tile[] Their cells light up.
---@field path? Tile[] A line is drawn through them.
---@field draw? fun() Draws anything else over the board, in board units.

---How a player makes a move. With no `pick`, Enter presses, the arrows drag, and Enter releases.
---@class Gesture
---@field name? string
---@field help? string|fun(): string How to make it, for the how-to-play screen. A function can name the device's keys.
---@field press? fun(hand: Hand, cell: Spot): any Returns false to leave the cell alone.
---@field drag? fun(hand: Hand, cell: Spot) In each frame until the release, and for each cell on the way.
---@field release? fun(hand: Hand, cell: Spot) The hand ends after this.
---@field update? fun(hand: Hand, dt: number) For as long as the hand lasts.
---@field preview? fun(hand: Hand): Preview? The same.
---@field pick? fun(hand: Hand, cell: Spot): any A click or Enter. It returns true to keep the hand for more.
---@field hover? fun(hand: Hand, cell: Spot): Preview? What to show at the cursor while there is no hand.
---@field moveAt? fun(hand: Hand, cell: Spot): Move? For a gesture of one click, in place of all of those.
---@field joins? fun(board: Board, first: Tile, second: Tile): any Whether two picks are one move, to be queued together.
---@field drawHint? fun(board: Board, ...: any) Draws what else a hint for these arguments needs, in board units.
---@field flick? number A drag of so many cells means the neighbour that way, which the queue then marks.
---@field selects? boolean Its `pick` calls `hand:select`, so the game does not.
---@field keepsHold? boolean The hand lasts through a move that leaves input open.
---@field showsWay? boolean A hint leads from its first tile to its last.
---@field hasButtons? boolean Its moves have buttons, and keep no board from being dead.
---@field dialog? string While it has a move, this screen opens, and nothing else is legal.
---@field gives? { least: integer, most: number, hasData: boolean?, words: string } For `check`: so many tiles, and whether anything else.

---What a button or a card says.
---@class Label
---@field title? string
---@field help? string
---@field image? string

---A kind of move. A mode that names it in `actions` needs its `moves`.
---@class Action: Label
---@field name? string
---@field perform fun(play: PlayState, ...: any): any Makes the move, or returns false to turn it down.
---@field gesture? string|false The name of an entry in `registry.gestures`. With false, only a script makes it.
---@field moves? fun(board: Board, play: PlayState): any[][] The arguments of each legal move.
---@field allows? fun(board: Board, play: PlayState, ...: any): any Judges a move, where `moves` lists only some.
---@field isUnlisted? boolean It has a gesture, but is meant to be in no mode's `actions`, so hints and bots never make it.
---@field followsLoss? boolean It may also be made in a lost game, which goes on if it clears `play.result`.
---@field slidesBack? boolean `perform` judges a move itself, so it is given any.
---@field joins? fun(board: Board, last: Tile, tile: Tile): any Whether a path may go on to a tile. The default is whether one of its `moves` does.
---@field area? fun(board: Board, ...: any): Tile[] The tiles to light up for a move. The default is its own.
---@field plan? fun(board: Board, ...: any): Clearing? For hints and bots: the wave that it would start.
---@field worth? fun(play: PlayState, ...: any): number For hints and bots: what it is worth beside that wave, in gems.
---@field describe? fun(play: PlayState, ...: any): Label The button or card of one move.

local LEVEL_NEEDS = { title = 'string', layout = 'table', goals = 'table' }

---A catalog whose entries have an `order`. types/doors.lua describes these.
---@param noun string
---@param required table<string, string>
---@return any
local function ordered(noun, required)
  required.order = 'number'
  local catalog = Catalog(noun, required)
  catalog.defaults.order = 50
  return catalog
end

---@class Registry
---@field varieties VarietyCatalog
---@field covers CoverCatalog
---@field floors FloorCatalog
---@field features FeatureCatalog
---@field combos ComboCatalog
---@field goals GoalCatalog
---@field levels LevelCatalog
---@field chapters ChapterCatalog
---@field modes ModeCatalog
---@field actions ActionCatalog
---@field gestures GestureCatalog
---@field images ImageCatalog
---@field cards CardCatalog
---@field buttons ButtonCatalog
---@field menuItems MenuCatalog
---@field settings SettingCatalog
---@field controls ControlCatalog
---@field screens ScreenCatalog
---@field boosters BoosterCatalog
---@field statistics StatisticCatalog
---@field badges BadgeCatalog
local registry = {
  varieties = Catalog('variety'),
  covers = Catalog('cover'),
  floors = Catalog('floor'),
  features = Catalog('feature'),
  combos = Catalog('combo', { first = 'string', second = 'string', fire = 'function' }),
  goals = Catalog(
    'goal',
    { total = 'function', left = 'function', describe = 'function', image = 'function' }
  ),
  levels = Catalog('level', LEVEL_NEEDS),
  chapters = Catalog('chapter', { title = 'string', first = 'string' }),
  modes = Catalog('mode', { title = 'string' }),
  actions = Catalog('action', { perform = 'function' }),
  gestures = Catalog('gesture'),

  images = Catalog('image'),
  cards = ordered('card', { show = 'function' }),
  buttons = ordered('button', { title = 'string', activate = 'function' }),
  menuItems = ordered('menu item', { activate = 'function' }),
  settings = ordered('setting', { title = 'string' }),
  controls = ordered('control', { title = 'string' }),
  screens = Catalog('screen'),

  boosters = ordered('booster', {
    title = 'string',
    help = 'string',
    image = 'string',
    firstAt = 'number',
    every = 'number',
    use = 'function',
  }),
  statistics = ordered('statistic', { title = 'string' }),
  badges = ordered('badge', { title = 'string', help = 'string', goal = 'number' }),
}

registry.badges.defaults.goal = 1

for name in ('levels chapters boosters statistics badges'):gmatch('%a+') do
  registry[name].__keepsStrangers = true
end

---An empty list of levels, for a mode's `levels`.
---@return LevelCatalog
function registry.newLevels()
  local catalog = Catalog('level', LEVEL_NEEDS)
  catalog.validate, catalog.__keepsStrangers = registry.levels.validate, true
  return catalog
end

---An action that replaces only the `perform` of another is still made in the same way.
---@param action Action
---@param replaced? Action
function registry.actions.prepare(action, replaced)
  if replaced and not action.gesture and type(action.moves) ~= 'function' then
    action.moves = replaced.moves
    Catalog.fillIn(action, replaced)
  end
end

---For `wording.unlessRenamed`. It is a field, so that a mod's copy of the entry has it too.
---@param entry table
local function noteFirstWords(entry)
  entry.__firstWords = entry.__firstWords
    or { title = entry.title, noun = entry.noun, describeGoal = entry.describeGoal }
end

registry.varieties.prepare, registry.covers.prepare = noteFirstWords, noteFirstWords
registry.floors.prepare, registry.features.prepare = noteFirstWords, noteFirstWords

---A missing image would otherwise show only when the piece first comes onto the board.
---@param piece { image: string|string[]|nil }
---@return string?
local function imageProblem(piece)
  local paths = type(piece.image) == 'table' and piece.image or { piece.image }
  for _, path in
    ipairs(paths --[[@as string[] ]])
  do
    local problem = not registry.images.entries[path] and loadProblem(graphics.newImage, path)
    if problem then
      return problem
    end
  end
end

registry.varieties.validate = imageProblem
registry.covers.validate = imageProblem
registry.floors.validate = imageProblem

---@param entry NamedImage
---@return string?
function registry.images.validate(entry)
  if type(entry.image) ~= 'userdata' then
    return '`image` must come from graphics.newImage, and is a ' .. type(entry.image)
  end
end

---@param button ButtonEntry
---@return string?
function registry.buttons.validate(button)
  local key = button.key
  if key and not registry.controls.entries[key] and not pcall(input.__checkKey, key) then
    return "`key` must be one lower-case character or the name of a key, such as 'b' or 'space', or of a control"
  end
  return imageProblem(button)
end

local FEATURE_HOOKS = [[problem prepare doubt blocks falls outlet inlet brings onNewTile afterWave
  afterMove drawUnder drawOnFloor drawOver choices withChoice withoutChoice letsOut]]

---@param entry table
---@param hooks string
---@return string?
local function hookProblem(entry, hooks)
  for hook in hooks:gmatch('%a+') do
    if entry[hook] ~= nil and type(entry[hook]) ~= 'function' then
      return ('`%s` must be a function, not a %s'):format(hook, type(entry[hook]))
    end
  end
end

---@param feature Feature
---@return string?
function registry.features.validate(feature)
  return hookProblem(feature, FEATURE_HOOKS) or imageProblem(feature)
end

---Loading each of the game's own pictures would slow every reload, and a test draws them all.
---@param entry { image: any }
---@return string?
local function iconProblem(entry)
  if entry.image ~= nil and type(entry.image) ~= 'string' then
    return '`image` must be a string, not ' .. type(entry.image)
  end
  return not live.__isLoadingBuiltIn() and imageProblem(entry) or nil
end

registry.__hookProblem, registry.__iconProblem = hookProblem, iconProblem

---@param gesture Gesture
---@return string?
function registry.gestures.validate(gesture)
  if not (gesture.press or gesture.pick or gesture.moveAt or gesture.dialog) then
    return 'it needs a `press`, a `pick` or a `moveAt`'
  end
  return hookProblem(gesture, 'press drag release update preview pick hover moveAt joins drawHint')
end

return registry
