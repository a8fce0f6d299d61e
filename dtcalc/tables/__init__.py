"""Bytes or a DataFrame in, a Table of coded columns out.

source -> (workbook | arff) -> layout -> survey -> parse -> sheet -> kinds -> reader
"""
