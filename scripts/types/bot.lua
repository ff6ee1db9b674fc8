---@meta

---Private. Work on other threads. The bots that play the editor's level do so only in a window.
---@class __bot
__bot = {}

---Starts on a level, and cancels the games on any other. With no level, it only stops.
---@param level? Level Its `moves` is how far each game is played.
---@param bot? BotName Each has games of its own. With none, the greedy bot plays for the curve.
function __bot.play(level, bot) end

---The games that have come in, in the order of their seeds. It never waits.
---@param known integer How many to leave out at the start.
---@param most integer
---@param bot? BotName
---@return MeasuredGame[]
---@return string? problem Why no more will come.
function __bot.games(known, most, bot) end

---What a mode's `makeLevel` gives. Nil while it is at work, unless the call waits.
---@param mode string
---@param number integer
---@param isAMods boolean Otherwise the mods that leave the rules alone are off meanwhile.
---@param waits boolean Either way, it cancels the level that was asked for before.
---@return MadeLevel?
---@return string? problem
function __bot.level(mode, number, isAMods, waits) end
