"""Spreadsheets, delimited text and plain lists."""
