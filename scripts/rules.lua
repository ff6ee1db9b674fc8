-- The numbers of the game. A mod changes one by setting it, as in rules.colors = 4.

---@class Rules
local rules = {
  -- The board in Timed and Zen. Levels draw their own.
  columns = 8, -- 3 to 32
  rows = 8, -- 3 to 32
  colors = 6, -- 3 to 8

  matchLength = 3,
  specials = true, -- whether long and crossed matches make special gems
  boosters = true, -- whether stars earn them, for the modes that have any

  pointsPerTile = 50,
  waveBonus = 1, -- added to the multiplier by each wave of a cascade: x1, x2, x3...
  maxWaves = 50, -- a longer cascade is cut short by a shuffle
  pointsPerSpareMove = 1500, -- more than a move is likely to score, so that finishing early pays
  goalScale = 1, -- multiplies the score goals and stars of every level, and Zen's stages

  -- Animations, in seconds from 0 to 10.
  swapTime = 0.1,
  swapBackDelay = 0,
  blastTime = 0.22,
  fallTime = 0.25,
  shuffleTime = 0.6,
  hintDelay = 5,

  -- The feel. `classic` and `casual` have all three off.
  weightedFalls = true, -- gems wait for the pop and speed up; if not, each fall takes fallTime
  spectacle = true, -- blasts fire in turn, levels open with goals and a lesson, wins get a finale
  assists = true, -- the hint is the best move, a move can be queued, a far click selects

  -- Timed mode.
  secondsPerLevel = 60,
  secondsPerMatch = 0.5,
  firstGoal = 3000,
  goalStep = 1500, -- each level asks for this much more than the one before
}

return rules
