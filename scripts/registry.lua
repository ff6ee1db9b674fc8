-- Everything that plugs into the game is one entry in one of these catalogs. The built-in entries
-- are in content/, and a mod adds its own with the same call:
--
--   registry.varieties:register('shiny', { ... })

local Catalog = require 'engine.catalog'

---What varieties, covers and floors have in common.
---@class Piece
---@field name? string Set by `register`.
---@field title? string
---@field help? string One line for the how-to-play screen.
---@field symbols? string Its characters in a layout. The second means two layers, and so on.
---@field image? string|string[] A path, or one for each number of layers.
---@field sound? string The key in `gSounds` to play when it fires or breaks.

---A kind of tile. Its image is drawn over the gem, or in its place if it has no colour.
---@class Variety: Piece
---@field colorless? boolean It has no colour, so it matches nothing.
---@field fixed? boolean It neither swaps nor falls.
---@field unbreakable? boolean Blasts leave it alone.
---@field breaksBeside? boolean A match next to it hits it.
---@field points? number The default is `rules.pointsPerTile`.
---@field blast? fun(board: Board, tile: Tile, clearing: Clearing): Tile[] Makes it a special.
---@field family? string What combos call it. The default is its name.
---@field madeBy? fun(shape: Shape): boolean Whether a match of this shape makes one.
---@field rank? number Where a shape could make several specials, the highest rank wins.
---@field leaves? fun(board: Board, tile: Tile): boolean Whether it leaves the board by itself now.
---@field exitSide? { x: integer, y: integer } One step toward the side by which a moonstone leaves.
---@field draw? fun(tile: Tile) Draws it in a cell from 0, 0 to 32, 32, in place of the image.

---Something that holds a gem in place, and takes a hit for it.
---@class Cover: Piece

---Something under the gems, which loses a layer each time that a tile is cleared on it.
---@class Floor: Piece

---What a swap of two tiles does, match or no match. The last one registered that fits is used.
---@class Combo
---@field name? string
---@field first string A family, 'special' for any special, or 'gem' for any tile with a colour.
---@field second string
---@field help? string
---@field fire fun(clearing: Clearing, center: Tile, first: Tile, second: Tile)

---A goal as a level states it, such as `{ type = 'collect', color = 'red', count = 20 }`.
---@class LevelGoal
---@field type string
---@field count? integer
---@field color? string
---@field [string] any

---@class Goal
---@field name? string
---@field total fun(goal: LevelGoal, level: Level): number How much the level asks for.
---@field left fun(goal: LevelGoal, play: PlayState): number How much is still to do.
---@field describe fun(goal: LevelGoal, level: Level): string
---@field image fun(goal: LevelGoal): string
---@field problem? fun(goal: LevelGoal, level: Level): string? Why the level can't give it.
---@field worth? fun(goal: LevelGoal, play: PlayState, clearing: Clearing): number For bots: about 1 for each gem's worth of progress.

---@class Level
---@field name? string
---@field title string
---@field intro? string A line that explains what is new here.
---@field moves integer
---@field colors? integer The default is `rules.colors`.
---@field layout string[]
---@field legend? table<string, string> Characters that stand for several, such as `{ z = 'Ix' }`.
---@field goals LevelGoal[]
---@field stars? number[] The scores for two and three stars. Winning gives one.
---@field open? boolean The map lets the player in without a win on the level before.

---A figure beside the board.
---@class Gauge
---@field label string
---@field value string|number
---@field share? number From 0 to 1, to draw a bar.
---@field urgent? boolean

---A way to play. Only the title is needed: what is left out works as in Zen.
---@class Mode
---@field name? string
---@field title string
---@field help? string
---@field hasLevels? boolean It is played on the entries of `registry.levels`.
---@field start? fun(play: PlayState) Sets the mode's own fields, before the deal.
---@field deal? fun(play: PlayState): Board
---@field shape? fun(play: PlayState): string Names the board that `deal` gives. An edit that changes it deals anew.
---@field update? fun(play: PlayState, dt: number)
---@field wave? fun(play: PlayState, clearing: Clearing) Called for each scored wave.
---@field atRest? fun(play: PlayState) Called when the board comes to rest. May call `play:finish`.
---@field gauges? fun(play: PlayState): Gauge[]

---A kind of move, which `play:perform` makes and a reload can make again.
---@class Action
---@field name? string
---@field perform fun(play: PlayState, ...: Tile)

---@class Registry
---@field varieties VarietyCatalog
---@field covers CoverCatalog
---@field floors FloorCatalog
---@field combos ComboCatalog
---@field goals GoalCatalog
---@field levels LevelCatalog
---@field modes ModeCatalog
---@field actions ActionCatalog
local registry = {
  varieties = Catalog('variety'),
  covers = Catalog('cover'),
  floors = Catalog('floor'),
  combos = Catalog('combo', { first = 'string', second = 'string', fire = 'function' }),
  goals = Catalog(
    'goal',
    { total = 'function', left = 'function', describe = 'function', image = 'function' }
  ),
  levels = Catalog(
    'level',
    { title = 'string', moves = 'number', layout = 'table', goals = 'table' }
  ),
  modes = Catalog('mode', { title = 'string' }),
  actions = Catalog('action', { perform = 'function' }),
}

---A missing image would otherwise show only when the piece first comes onto the board.
---@param piece Piece
---@return string?
local function imageProblem(piece)
  local paths = type(piece.image) == 'table' and piece.image or { piece.image }
  for _, path in
    ipairs(paths --[[@as string[] ]])
  do
    local loaded, problem = pcall(graphics.newImage, path)
    if not loaded then
      return (tostring(problem):gsub('^.-%.lua:%d+: ', ''))
    end
  end
end

registry.varieties.validate = imageProblem
registry.covers.validate = imageProblem
registry.floors.validate = imageProblem

return registry
