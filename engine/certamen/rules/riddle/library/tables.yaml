# Both are ours. Enter the host game's own tables from your copy in the same way.
blunt:
  levels:
    - {shock: 3, pain: 4}
    - {shock: 6, pain: 7}
    - {shock: 9, pain: 10, blood_loss: 1, knockout: yes}
    - {shock: 12, pain: 14, blood_loss: 3, knockout: yes}
    - {shock: 100, pain: 20, blood_loss: 6, knockout: yes}
cutting:
  levels:
    - {shock: 2, pain: 5, blood_loss: 1}
    - {shock: 4, pain: 8, blood_loss: 3}
    - {shock: 7, pain: 12, blood_loss: 6}
    - {shock: 10, pain: 16, blood_loss: 10, knockout: yes}
    - {shock: 100, pain: 20, blood_loss: 15, knockout: yes}
