# How each style makes a case. Every blank is a clause; docs/voice.md lists them.
# A style needs one shape with only {stance} and {why}.
as_plain: |
  {stance}. {why}.
  {stance}, because {why}.
  {stance}: {why}.
  {turn}, but {why}. {stance}.
  {stance}, because {why}. {before}.
  {stance}. {why}, and {sequel}.
as_chronicler: |
  {stance}. {why}.
  {stance}. Remember that {deed}.
  {stance}, and I haven't forgotten that {deed}.
  Think back: {deed}. {stance}.
  {stance}. Remember that {deed}, and {sequel}.
  {stance}. {why}, and {sequel}.
  {why}, and {sequel}. That's the history, and {stance}.
  {before}, and {stance}. {why}.
  {before}. {why}, and {sequel}. {stance}.
  {turn}. But {why}, and now {stance}.
as_logician: |
  {why}, so {stance}.
  Since {why}, {stance}.
  Given that {why}, {stance}.
  {why}, and therefore {stance}.
  First, {why}. Second, {also}. So {stance}.
  {why}, and on top of that {also}, so {stance}.
  One, {why}; two, {also}. Hence {stance}.
  {turn}, but {why}, so {stance}.
as_confronter: |
  {stance}, and I'll say why: {why}.
  {facing}, because {why}.
  {facing}: {why}.
  {name}, {why}. {stance}.
  {facing}. {why}, and {also}.
  {facing}. {why}, and {before}.
  {name}, {turn}, but {why}. {stance}.
as_counter: |
  {stance}, as {why}.
  {stance}, seeing that {why}.
  {stance}, as {why}. {tally}.
  {stance}, and {tally}. {why}.
  {why}. {stance}, and {tally}.
  {turn}, but {why}. {stance}, and {tally}.
as_doubter: |
  {stance}, mainly because {why}.
  What decides it is that {why}, so {stance}.
  {hedge}, but {why}, so {stance}.
  {stance}, mainly because {why}, though {hedge}.
  Granted, {granted}. But {why}, and so {stance}.
  {granted}, I know, and yet {why}. {stance}.
  {turn}, I admit, and yet {why}. {stance}.
  {before}, and {hedge}. Still, {why}, so {stance}.
as_minimalist: |
  {stance}: {why}.
  {why}; {stance}.
  {stance}; {why}.

# For {they}, {them} and {their} in a clause.
they: [they, them, their]
you: [you, you, your]
named: ["{t}", "{t}", "{t}'s"]
# For a {day} that is today, of something that was said.
lately: [today, earlier, earlier today]
numbers: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
