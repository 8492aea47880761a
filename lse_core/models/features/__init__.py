"""What the default preset sees in reviews: their parse, their features, and what is kept between trainings."""
