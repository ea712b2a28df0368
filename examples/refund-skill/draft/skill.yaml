name: refund
version: 0.1.0
tools:
  - name: look_up_order
    access: read
  - name: issue_refund
    access: write
