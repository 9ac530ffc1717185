padded: {bonus: 1, max_dex: 8}
leather: {bonus: 2, max_dex: 6}
studded-leather: {bonus: 3, max_dex: 5, check_penalty: -1}
chain-shirt: {bonus: 4, max_dex: 4, check_penalty: -2}
hide: {bonus: 3, max_dex: 4, check_penalty: -3, slows: yes}
scale-mail: {bonus: 4, max_dex: 3, check_penalty: -4, slows: yes}
chainmail: {bonus: 5, max_dex: 2, check_penalty: -5, slows: yes}
half-plate: {bonus: 7, max_dex: 0, check_penalty: -7, slows: yes, heavy: yes}
full-plate: {bonus: 8, max_dex: 1, check_penalty: -6, slows: yes, heavy: yes}
