"""The lessons' still pictures, one module for each lesson. Each function returns a Picture."""
