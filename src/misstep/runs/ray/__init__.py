"""Episodes and scans on a Ray cluster."""
