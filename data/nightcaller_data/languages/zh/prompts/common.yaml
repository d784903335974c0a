seat: "{number}号 {name}"
critique: Write the critique in Simplified Chinese.
