# Changing a night choice.
button-change = Change my choice
taken-back = ↩️ That choice is withdrawn.
refusal-nothing-to-change = You have no choice to take back. **My seat** shows what is asked of you.
refusal-cannot-change = That choice has had its effect, so it cannot be changed.
refusal-too-late-to-change = It is too late to change that: your choice has been carried out.
werewolf-typed-undo = undo | undo that | change my choice | change my pick | changed my mind | take it back | take that back
