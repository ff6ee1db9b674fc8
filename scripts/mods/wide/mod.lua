-- A 10x6 board with five colours, in Timed and Zen.
local rules = require 'rules'
rules.columns, rules.rows, rules.colors = 10, 6, 5
