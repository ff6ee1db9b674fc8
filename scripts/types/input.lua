---@meta

---Keys, mouse and gamepad. Each press or release gets an update of its own, so none is lost or reordered.
---Keys are 'a' to 'z', '0' to '9', 'up', 'down', 'left', 'right', 'return', 'space', 'escape',
---'tab', 'backspace', 'delete', 'home', 'end', 'pageup', 'pagedown', 'lshift', 'rshift', 'lctrl',
---'rctrl', 'lalt', 'ralt', 'lgui' and 'rgui' (the Command or Windows key), 'f1' to 'f12', and
---punctuation such as '-'. The digits are the top row on any layout, and the keypad with NumLock on.
---Mouse buttons are 1 (left, the default), 2 (right) and 3 (middle).
---To follow the player's remapping and get the gamepad too, ask `screens.keys` for a control instead.
---@class input
input = {}

---True in the one update in which the key went down.
---@param key string
---@param orRepeated? boolean Also true each time that a held key repeats.
---@return boolean
function input.wasPressed(key, orRepeated) end

---The same, but a letter stands for its place on a US keyboard, whatever the layout has there.
---@param key string
---@param orRepeated? boolean
---@return boolean
function input.wasPressedAt(key, orRepeated) end

---@param key string
---@return boolean
function input.isDown(key) end

---All gamepads act as one. The four directions are the D-pad and the left stick, and repeat when held.
---The four buttons on the right go by their places, so 'south' is A on an Xbox gamepad.
---@alias GamepadButton
---| 'up'
---| 'down'
---| 'left'
---| 'right'
---| 'south'
---| 'east'
---| 'west'
---| 'north'
---| 'select'
---| 'start'
---| 'leftshoulder'
---| 'rightshoulder'
---| 'lefttrigger'
---| 'righttrigger'
---| 'leftstick'
---| 'rightstick'

---@param button GamepadButton
---@param orRepeated? boolean
---@return boolean
function input.wasButtonPressed(button, orRepeated) end

---@param button GamepadButton
---@return boolean
function input.isButtonDown(button) end

---What is printed on it, on the gamepad that was last pressed.
---@param button GamepadButton
---@return string
function input.getButtonLabel(button) end

---True from a press on a gamepad until it is unplugged, or a key or the mouse is pressed.
---@return boolean
function input.isGamepadInUse() end

---True in the one update in which the gamepad in use has gone.
---@return boolean
function input.wasGamepadUnplugged() end

---The key, or else the gamepad's button, that went down in this update, if any did.
---@return string? key
---@return GamepadButton? button
function input.getPressed() end

---What the key of this update has typed, in the player's own layout. Empty if it types nothing.
---@return string
function input.getText() end

---Private. Raises an error unless this is the name of a key.
---@param key any
function input.__checkKey(key) end

---Private. The same for a gamepad's button.
---@param button any
function input.__checkButton(button) end

---Private. A text field calls this in each frame, with the foot of its caret. That turns the player's
---input method on, whose text then comes through `getText`.
---@param x number
---@param y number
function input.__setCaret(x, y) end

---Private. What the input method is putting together, and has not typed yet.
---@return string
function input.__getComposition() end

---Private. Empty unless Ctrl+V or Command+V was pressed in this update.
---@return string
function input.__getClipboard() end

---Puts text on the clipboard. It does so only in an update in which a key or a button went down.
---@param text string
---@return boolean wasCopied
function input.setClipboard(text) end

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

---1 in the update in which the wheel turned a notch down, -1 for up, and else 0.
---@return integer
function input.getWheel() end

---True if the pointer has moved since the last update.
---@return boolean
function input.wasMouseMoved() end

---@class InputEvent
---@field key? string A key that is tapped.
---@field place? string The letter that a US keyboard has there, if it is another.
---@field text? string What is typed.
---@field holding? string A key that is down meanwhile, such as 'lshift'.
---@field button? GamepadButton One that is tapped.
---@field holdingButton? GamepadButton One that is down meanwhile.
---@field unplug? boolean The gamepad goes.
---@field x? number Where the pointer moves to.
---@field y? number
---@field wheel? integer
---@field mouse? 'press'|'release' What the left button does.

---For tests: makes `event` the input that the next update sees. With no event, nothing is pressed.
---@param event? InputEvent
function input.simulate(event) end
