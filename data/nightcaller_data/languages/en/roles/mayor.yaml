else_read_as: sheriff
spoken: mayor
claimed: the mayor
for_model: You may show your card during a discussion. From then on your vote counts twice.
explained: The mayor can show his card during a discussion, and from then on his vote counts twice.
questions:
- about: \b(sheriff|badge)\b
  answer: A revealed mayor who is also sheriff has two and a half votes.
