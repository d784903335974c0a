# Other words for a pace or a timer than its id.
names: {}
# A regular expression for what may follow a number of seconds.
seconds: s\b
