"""The database is the only truth: nothing that can change is kept between commands."""
