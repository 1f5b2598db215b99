"""Drawing beside the table: text, panels, menus and the HUD."""
