# The kinds of prompt and event that the `free` brain treats specially. Its texts are in each language's prompts/free.yaml.
# These change nothing, so no call is spent on them.
idle: [suspect]
# With these the model is asked for its beliefs too.
with_beliefs: [exile]
# These events matter only for the moment, and give way as old talk does.
like_talk: [named]
