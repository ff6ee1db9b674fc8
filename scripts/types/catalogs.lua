---@meta

-- The catalogs of registry.lua, each with the type of its entries, since LuaLS can't check the
-- methods of a generic class.

---@class VarietyCatalog: Catalog
---@field list Variety[]
---@field entries table<string, Variety>
---@field register fun(self: VarietyCatalog, name: string, entry: Variety): Variety
---@field get fun(self: VarietyCatalog, name: string): Variety

---@class CoverCatalog: Catalog
---@field list Cover[]
---@field entries table<string, Cover>
---@field register fun(self: CoverCatalog, name: string, entry: Cover): Cover
---@field get fun(self: CoverCatalog, name: string): Cover

---@class FloorCatalog: Catalog
---@field list Floor[]
---@field entries table<string, Floor>
---@field register fun(self: FloorCatalog, name: string, entry: Floor): Floor
---@field get fun(self: FloorCatalog, name: string): Floor

---@class FeatureCatalog: Catalog
---@field list Feature[]
---@field entries table<string, Feature>
---@field register fun(self: FeatureCatalog, name: string, entry: Feature): Feature
---@field get fun(self: FeatureCatalog, name: string): Feature

---@class ComboCatalog: Catalog
---@field list Combo[]
---@field entries table<string, Combo>
---@field register fun(self: ComboCatalog, name: string, entry: Combo): Combo
---@field get fun(self: ComboCatalog, name: string): Combo

---@class GoalCatalog: Catalog
---@field list Goal[]
---@field entries table<string, Goal>
---@field register fun(self: GoalCatalog, name: string, entry: Goal): Goal
---@field get fun(self: GoalCatalog, name: string): Goal

---@class LevelCatalog: Catalog
---@field __recordPrefix? string
---@field list Level[]
---@field entries table<string, Level>
---@field register fun(self: LevelCatalog, name: string, entry: Level): Level
---@field get fun(self: LevelCatalog, name: string): Level

---@class ChapterCatalog: Catalog
---@field list Chapter[]
---@field entries table<string, Chapter>
---@field register fun(self: ChapterCatalog, name: string, entry: Chapter): Chapter
---@field get fun(self: ChapterCatalog, name: string): Chapter

---@class ModeCatalog: Catalog
---@field list Mode[]
---@field entries table<string, Mode>
---@field register fun(self: ModeCatalog, name: string, entry: Mode): Mode
---@field get fun(self: ModeCatalog, name: string): Mode

---@class ActionCatalog: Catalog
---@field list Action[]
---@field entries table<string, Action>
---@field register fun(self: ActionCatalog, name: string, entry: Action): Action
---@field get fun(self: ActionCatalog, name: string): Action

---@class GestureCatalog: Catalog
---@field list Gesture[]
---@field entries table<string, Gesture>
---@field register fun(self: GestureCatalog, name: string, entry: Gesture): Gesture
---@field get fun(self: GestureCatalog, name: string): Gesture
