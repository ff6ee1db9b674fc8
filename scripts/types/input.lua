---@meta

---Keys and mouse. Each press or release gets an update of its own, so none is lost or reordered.
---Keys are 'a' to 'z', '0' to '9', 'up', 'down', 'left', 'right', 'return', 'space', 'escape',
---'tab', 'backspace', 'delete', 'home', 'end', 'pageup', 'pagedown', 'lshift', 'rshift', 'lctrl',
---'rctrl', 'lalt', 'ralt', 'f1' to 'f12', and punctuation such as '-'.
---Mouse buttons are 1 (left, the default), 2 (right) and 3 (middle).
---@class input
input = {}

---True in the one update in which the key went down.
---@param key string
---@param orRepeated? boolean Also true each time that a held key repeats.
---@return boolean
function input.wasPressed(key, orRepeated) end

---@param key string
---@return boolean
function input.isDown(key) end

---In virtual coordinates.
---@return number x
---@return number y
function input.getMousePosition() end

---@param button? integer
---@return boolean
function input.wasMousePressed(button) end

---@param button? integer
---@return boolean
function input.wasMouseReleased(button) end

---@param button? integer
---@return boolean
function input.isMouseDown(button) end

---True if the pointer has moved since the last update.
---@return boolean
function input.wasMouseMoved() end

---@class InputEvent
---@field key? string A key that is tapped.
---@field x? number Where the pointer moves to.
---@field y? number
---@field mouse? 'press'|'release' What the left button does.

---For tests: makes `event` the input that the next update sees. With no event, nothing is pressed.
---@param event? InputEvent
function input.simulate(event) end
