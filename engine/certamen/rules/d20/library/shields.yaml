small-shield: {bonus: 1, check_penalty: -1}
large-shield: {bonus: 2, check_penalty: -2}
