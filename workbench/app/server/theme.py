"""This module has the app's colours: paper and green felt by day, a dim table by night. The browser picks one."""

THEME: dict[str, object] = {
    "theme.baseFontSize": 15,
    "theme.baseRadius": "0.55rem",
    "theme.showSidebarBorder": True,
    "theme.light.primaryColor": "#17756b",
    "theme.light.backgroundColor": "#fdfbf7",
    "theme.light.secondaryBackgroundColor": "#f3eee3",
    "theme.light.textColor": "#2b2a27",
    "theme.light.borderColor": "#e0d9c9",
    "theme.dark.primaryColor": "#3fae9f",
    "theme.dark.backgroundColor": "#171b1e",
    "theme.dark.secondaryBackgroundColor": "#22282c",
    "theme.dark.textColor": "#e9e6df",
    "theme.dark.borderColor": "#384146",
}
