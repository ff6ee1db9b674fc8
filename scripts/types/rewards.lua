---@meta

-- The entries of the catalogs that reward progress. docs/rewards.md shows each.

---Help that stars earn. Using one is a move that costs none.
---@class Booster
---@field name? string
---@field title string
---@field help string
---@field image string
---@field firstAt integer The stars that earn the first.
---@field every integer The stars from one to the next.
---@field use fun(play: PlayState, tile?: Tile) Works like an action's `perform`.
---@field allows? fun(play: PlayState, tile?: Tile): any Whether it would do something. It must only look.
---@field needsTile? boolean The player picks a tile for it.
---@field followsLoss? boolean It is offered on the card of a lost game, which then goes on.
---@field order? number

---What the player has earned so far.
---@class Records
---@field levels fun(mode: string): table<integer, LevelRecord?> The `stars` and `score` of each level that is won, by its number.
---@field highScore fun(mode: string): number

---A number that is kept about the player. It has one of `add`, `best` and `read`.
---@class Measure
---@field name? string
---@field title string
---@field image? string
---@field on? string The event that `add` or `best` is called for, with its arguments.
---@field add? fun(play: PlayState, ...: any): number|boolean|nil What to add to a total. True is 1.
---@field best? fun(play: PlayState, ...: any): number|boolean|nil The highest answer is kept.
---@field read? fun(records: Records): number|boolean|nil, number? Works it out from what is saved. It may also give what it is out of.
---@field isShown? fun(): any
---@field order? number

---@class Statistic: Measure

---@class Badge: Measure
---@field help string How to earn it.
---@field goal? number The default is 1. A second answer of `read` counts in its place.
---@field statistic? string The one that must reach the goal, in place of a measure of its own.

---@class BoosterCatalog: Catalog
---@field list Booster[]
---@field entries table<string, Booster>
---@field register fun(self: BoosterCatalog, name: string, entry: Booster): Booster
---@field get fun(self: BoosterCatalog, name: string): Booster

---@class StatisticCatalog: Catalog
---@field list Statistic[]
---@field register fun(self: StatisticCatalog, name: string, entry: Statistic): Statistic
---@field get fun(self: StatisticCatalog, name: string): Statistic

---@class BadgeCatalog: Catalog
---@field list Badge[]
---@field register fun(self: BadgeCatalog, name: string, entry: Badge): Badge
---@field get fun(self: BadgeCatalog, name: string): Badge
