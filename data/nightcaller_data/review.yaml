# The language of a recorded game that names none.
language: zh
