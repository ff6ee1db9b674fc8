---@meta

---Private. The greedy bot, which plays the editor's level on other threads, and only in a window.
---@class __bot
__bot = {}

---Starts on a level, and cancels the games on any other. With no level, it only stops.
---@param level? Level Its `moves` is how far each game is played.
function __bot.play(level) end

---The games that have come in, in the order of their seeds. It never waits.
---@param known integer How many to leave out at the start.
---@param most integer
---@return MeasuredGame[]
---@return string? problem Why no more will come.
function __bot.games(known, most) end
