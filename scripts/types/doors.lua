---@meta

-- The entries of the catalogs that make up the screen. docs/screens.md shows each.

---A picture that is drawn wherever its name is given as a path.
---@class NamedImage
---@field name? string
---@field image Image
---@field quad? Quad

---One box beside the board: a figure, a note, or one that draws itself.
---@class Card
---@field label? string A figure has this and a `value`.
---@field value? string|number
---@field share? number From 0 to 1, to draw a bar.
---@field icon? string
---@field color? Color Of the bar, or else of the value or the text.
---@field urgent? boolean
---@field isDone? boolean With an icon, it gets a tick.
---@field text? string Makes it a note.
---@field draw? fun(box: Box) With `height`, in place of all the above.
---@field height? number
---@field isWide? boolean It has a row to itself on a tall screen.
---@field __isGoal? boolean
---@field __counter? Counter It is told where the card is.

---@class CardEntry
---@field name? string
---@field show fun(play: PlayState, known: HudNotes): Card|Card[]|nil Asked in each frame. The second argument is private.
---@field side? 'left'|'right' The default is 'right'.
---@field order? number Lower comes first. The default is 50.

---A button beside the board.
---@class ButtonEntry
---@field name? string
---@field title string
---@field activate fun(game: Game, play: PlayState)
---@field help? string
---@field image? string
---@field key? string A key such as 'b', or the name of a control.
---@field isShown? fun(play: PlayState): any
---@field isReady? fun(play: PlayState): any It is dimmed otherwise, and always during a move.
---@field atFoot? boolean It goes beside Hint and Pause, and works during a move too.
---@field order? number

---@class MenuEntry
---@field name? string
---@field title string|fun(game: Game): string
---@field activate fun(game: Game)
---@field isShown? fun(game: Game): any
---@field menu? 'title'|'pause'|'both'|'result' The default is 'title'. 'both' is the first two.
---@field order? number

---@class Setting
---@field name? string
---@field title string
---@field default? boolean|number|string A boolean makes a switch, and a number from 0 to 1 a slider.
---@field help? string
---@field choices? (string|number)[] Makes it one of these.
---@field label? fun(value: any): string How a choice is shown. The default translates it.
---@field screen? string Its row opens this entry of `registry.screens`, and it has no value.
---@field apply? fun(value: any) Called at the start, after each reload, and at each change.
---@field order? number

---Something that the player does with a key or a gamepad's button, and may give to another.
---@class Control
---@field name? string
---@field title string For the Controls screen.
---@field key? string
---@field otherKey? string
---@field button? GamepadButton
---@field where? 'board'|'menus' It may share a key with one that is only for the other.
---@field isEssential? boolean Private. It can't be left without a key or a button.
---@field order? number

---@class ControlCatalog: Catalog
---@field list Control[]
---@field entries table<string, Control>
---@field register fun(self: ControlCatalog, name: string, entry: Control): Control
---@field get fun(self: ControlCatalog, name: string): Control

---@class ImageCatalog: Catalog
---@field entries table<string, NamedImage>
---@field register fun(self: ImageCatalog, name: string, entry: NamedImage): NamedImage

---@class CardCatalog: Catalog
---@field register fun(self: CardCatalog, name: string, entry: CardEntry): CardEntry
---@field get fun(self: CardCatalog, name: string): CardEntry

---@class ButtonCatalog: Catalog
---@field register fun(self: ButtonCatalog, name: string, entry: ButtonEntry): ButtonEntry
---@field get fun(self: ButtonCatalog, name: string): ButtonEntry

---@class MenuCatalog: Catalog
---@field register fun(self: MenuCatalog, name: string, entry: MenuEntry): MenuEntry
---@field get fun(self: MenuCatalog, name: string): MenuEntry

---@class SettingCatalog: Catalog
---@field register fun(self: SettingCatalog, name: string, entry: Setting): Setting
---@field get fun(self: SettingCatalog, name: string): Setting

---An entry has any of the fields and methods of a Menu.
---@class ScreenCatalog: Catalog
---@field register fun(self: ScreenCatalog, name: string, entry: any): any
