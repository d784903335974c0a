seat: "{number} {name}"
critique: Write the critique in English.
