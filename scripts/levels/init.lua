-- The levels, in the order of the map. docs/levels.md has the format.

require 'levels.01-first-light'
