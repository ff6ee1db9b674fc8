---@meta

---Gives English text in the player's language: `tr('Level %d', 3)`. Values go in as with
---`string.format`, but a number for `%s` is written as players read it, such as 12,500.
---With no values, nothing is formatted. See docs/languages.md.
---@class tr
---@overload fun(english: string|number, ...: any): string
tr = {}

---The count picks the form, and is the first value: `tr.plural('%s gem', '%s gems', 3)`.
---@param one string
---@param many string
---@param count number
---@param ... any
---@return string
function tr.plural(one, many, count, ...) end

---For English with two meanings, which other languages tell apart: `tr.context('sky', 'Clear')`.
---@param context string
---@param english string
---@param ... any
---@return string
function tr.context(context, english, ...) end

---Gives the English back, and only puts it in the template. It is for text that is saved or
---compared, and shown later through `tr`.
---@param english string
---@return string
function tr.mark(english) end

---As players read it, such as '12,500' or '2.5'.
---@param value number
---@return string
function tr.number(value) end

---Private.
---@return string[] codes Of each language that there is, in order.
function tr.__languages() end

---Private. What a language calls itself, or its code if no font here can show that.
---@param code string
---@return string
function tr.__nameOf(code) end
