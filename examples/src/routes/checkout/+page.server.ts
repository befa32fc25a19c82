import { fail, type Actions } from '@sveltejs/kit';

export const actions = {
  // The form action checks the address again, because the browser's check can be skipped.
  default: async ({ request }) => {
    const email = String((await request.formData()).get('email') ?? '').trim();
    if (!/^[^\s@]+@[^\s@]+$/.test(email)) return fail(400, { error: 'Enter an email address.' });
    return { message: `Your invoice will go to ${email}.` };
  },
} satisfies Actions;
