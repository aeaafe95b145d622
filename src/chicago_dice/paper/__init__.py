"""Printed sheets, rosters in and CSV out."""
