"""The Python interface. The commands call these same functions; dtcalc/__init__.py exports them lazily."""
