package cli

// OrderExamples is the examples that 'scarbook campaign COMMAND --help' gives, in an order that can be played.
const OrderExamples = orderExamples
