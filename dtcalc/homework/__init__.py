"""Marking answers, explaining slips and setting exercises, all from the steps that the page prints.

answers (a line's text) -> questions (what it asks) -> marking, with reach (honest rounding) and slips.
"""
