brain-free = free: a model knows its role and speaks for itself, so it can be talked out of its secret
reason-free-choice = The model made this choice by itself.
refusal-free-by-default = The `free` brain cannot be a default, since players can talk it out of its secret. Seat it for one game with `ai add`.
