// A file of the size of a test, for the work before a large file is opened.
struct node {
  struct node *left, *right;
  long key;
};

void *allocate(unsigned long bytes);

struct node *insert(struct node *root, long key) {
  if (!root) {
    root = allocate(sizeof *root);
    *root = (struct node){0, 0, key};
  } else if (key < root->key) {
    root->left = insert(root->left, key);
  } else {
    root->right = insert(root->right, key);
  }
  return root;
}

long sum(const struct node *root) {
  return root ? sum(root->left) + root->key + sum(root->right) : 0;
}

double mean(const double *values, int count) {
  double total = 0;
  for (int i = 0; i < count; i++)
    total += values[i];
  return total / count;
}
