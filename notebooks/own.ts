/**
 * Adds the teacher's own exercises to the course, in a kernel. A copy for students has this module
 * written anew, with an import of each of their files. Here, they have no notebook.
 *
 * @module
 */
export {};
