"""Everything that dtcalc says, in English and Chinese, and how it writes names and numbers."""
