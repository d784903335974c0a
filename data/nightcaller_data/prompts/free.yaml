# The kinds of prompt that the `free` brain treats specially. Its texts are in each language's prompts/free.yaml.
# These change nothing, so no call is spent on them.
idle: [suspect]
# With these the model is asked for its beliefs too.
with_beliefs: [exile]
